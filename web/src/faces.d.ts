declare module "virtual:faces/*" {
  const drawings: Record<string, string>;
  export default drawings;
}
