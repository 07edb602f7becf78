"""Links between two editions: eflomal and symmetrisation."""
