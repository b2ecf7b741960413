"""Bridge files: PBN and LIN, read into and written from one `Board` record."""
