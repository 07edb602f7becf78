DICTIONARY_TESTS = config["benchmarks"]["dictionaries"]
DICTIONARY_GOLD = [
    SOURCES.require(test["gold"], "benchmarks.dictionaries") for test in DICTIONARY_TESTS
]


rule run_dictionary_test:
    """Infer one pair from Apertium's graph or a part of it, with or without the news as text."""
    input:
        dictionaries=rules.read_apertium.output.dictionaries,
        lexicon=lambda wildcards: rules.link_news.output if wildcards.text == "ntrex" else [],
        vectors=lambda wildcards: expand(
            rules.embed_entries.output, language=DICTIONARY_TESTS[int(wildcards.test)]["pair"]
        ),
        gold=lambda wildcards: awaited(DICTIONARY_GOLD[int(wildcards.test)]),
    output:
        scores=f"{RUN}/dictionary-tests/{{test}}.{{text}}.tsv",
    log:
        f"{RUN}/logs/run_dictionary_test/{{test}}.{{text}}.log",
    wildcard_constraints:
        test=r"\d+",
        text="none|ntrex",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(4000),
        runtime=30,
    params:
        code=fingerprint("benchmarks/run_dictionary_test"),
        test=lambda wildcards: DICTIONARY_TESTS[int(wildcards.test)],
        checksums=lambda wildcards: checksums(DICTIONARY_GOLD[int(wildcards.test)]),
        gold=lambda wildcards, input: DICTIONARY_GOLD[int(wildcards.test)].paths[0],
    script:
        "../scripts/benchmarks/run_dictionary_test.py"


rule tabulate_dictionaries:
    """The scores of all tests, beside published figures."""
    input:
        expand(
            rules.run_dictionary_test.output,
            test=range(len(DICTIONARY_TESTS)),
            text=["none", "ntrex"],
        ),
    output:
        tsv=shown(f"{RESULTS}/dictionaries.tsv", "translation"),
        markdown=f"{RESULTS}/dictionaries.md",
    log:
        f"{RUN}/logs/tabulate_dictionaries.log",
    conda:
        "../../envs/translation.yaml"
    resources:
        mem_mb=memory(1000),
        runtime=5,
    params:
        code=fingerprint("benchmarks/tabulate_dictionaries"),
        published=[row for row in PUBLISHED if row["table"] == "official"],
    script:
        "../scripts/benchmarks/tabulate_dictionaries.py"


rule dictionaries:
    """The table of inferred dictionaries' scores."""
    input:
        rules.tabulate_dictionaries.output,


TARGETS["dictionaries"] = list(rules.tabulate_dictionaries.output)
