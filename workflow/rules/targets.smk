rule corpus:
    """The checked editions, and the account of them."""
    input:
        target("corpus"),


rule alignment:
    """Links for every requested pair, and the table of their scores."""
    input:
        target("alignment"),


rule analysis:
    """The GNN paper's other tables and figures."""
    input:
        target("analysis"),


rule tagging:
    """Projected POS tags, a tagger for each target language, and the table of their scores."""
    input:
        target("tagging"),


rule spans:
    """The benchmark of entities that are carried to a translation."""
    input:
        target("spans"),


rule translation:
    """Inferred dictionaries, with the NUIG paper's tables and figures."""
    input:
        target("translation"),


rule sharded:
    """The links of one large pair."""
    input:
        target("sharded"),


rule report:
    """The page, and all that it shows."""
    input:
        target("report"),
