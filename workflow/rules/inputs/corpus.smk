def edition_files(wildcards):
    return CORPUS.texts[wildcards.edition], CORPUS.vref(wildcards.edition)


def with_first(wildcards):
    """A text that is no Bible is set beside the first edition."""
    return wildcards.edition, CORPUS.panel[0]


def text_files(wildcards):
    return [f for name in with_first(wildcards) for f in (CORPUS.texts[name], CORPUS.vref(name))]


def listings(*editions):
    """If output is line for line with these editions' files, what that takes."""
    return expand(LISTING, edition=editions) if ALIGNMENT.line_for_line else []


def replacement_files(wildcards):
    requests = ALIGNMENT.replacing(wildcards.edition)
    return [request.texts[wildcards.edition] for request in requests]


def replacements(wildcards, input):
    return [
        {
            "path": request.texts[wildcards.edition].paths[0],
            "versification": request.versification,
        }
        for request in ALIGNMENT.replacing(wildcards.edition)
    ]
