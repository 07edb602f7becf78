"""What a run consists of, worked out before any job starts.

The Snakefile imports this subpackage on a host that may have nothing but Snakemake. So it uses only
the standard library and Snakemake's own dependencies, and its imports are relative.
"""
