<!-- The double-dummy table and par. Each figure starts a line in that strain. -->
<script lang="ts">
import { isRed, STRAINS, seatLabel, strainLabel } from "../games/bridge/words";
import { figure, t } from "../lib/texts";
import type { Potential } from "../wire/files";
import { parLabel } from "./words";

interface Props {
  potential?: Potential;
  chosen: { declarer: number; strain: string } | null;
  onchoose: (declarer: number, strain: string) => void;
}

const { potential, chosen, onchoose }: Props = $props();
</script>

<section>
  <h2>{t("files-table")}</h2>
  <p class="muted">{t(potential ? "files-table.help" : "files.thinking")}</p>
  <table data-role="table">
    <thead>
      <tr>
        <td></td>
        {#each STRAINS as strain}<th scope="col" class={{ red: isRed(strain) }}>{strainLabel(strain)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each [0, 2, 1, 3] as seat}
        <tr>
          <th scope="row">{seatLabel(seat)}</th>
          {#each STRAINS as strain}
            {const tricks = $derived(potential?.table[strain][seat])}
            <td>
              {#if tricks !== undefined}
                <button type="button" class={{ makes: tricks > 6 }} aria-pressed={chosen?.declarer === seat && chosen.strain === strain} onclick={() => onchoose(seat, strain)}>
                  {tricks}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p data-role="par">
    {#if potential?.par}
      <strong>{t("files.par", { score: figure(potential.par.score_ns, true) })}</strong>
      ({potential.par.contracts.map(parLabel).join(", ") || t("bridge-passed-out")})
    {:else if potential}
      {t("files-table.no-par")}
    {/if}
  </p>
</section>

<style>
table {
  width: 100%;
  margin: 4px 0;
  table-layout: fixed;
}
tbody td {
  height: 40px;
  padding: 0;
  border-radius: 8px;
  background: rgb(34 48 42 / 0.05);
}
tbody th {
  font-weight: 500;
  text-align: left;
}
.red {
  color: var(--red);
}
button {
  width: 100%;
  height: 40px;
  border-radius: 8px;
  color: var(--muted);
}
.makes {
  color: var(--ink);
  background: #d9e8d6;
  font-weight: 700;
}
[aria-pressed="true"] {
  box-shadow: inset 0 0 0 2px var(--green);
}
[data-role="par"] {
  min-height: 1.4em;
}
</style>
