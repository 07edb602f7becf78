$schema: https://json-schema.org/draft/2020-12/schema
description: A row of the table of editions. Empty cells count as absent.
type: object
additionalProperties: false
required: [edition, format, path]
properties:
  edition:
    description: A name is letters and digits, with single hyphens, dots or underscores between.
    pattern: '^[^\W_]+([-_.][^\W_]+)*$'
  language:
    description: The language code, which names a pair in the tables. Default, the edition's name.
    type: string
  format:
    enum: [biblesupersearch-zip, conllu, conllu-sentences, ebible, ebible-vref, helfi, keyed, lines,
           pairs, pbc, sword-ztext-zip, table, tmx, usfm, usx, wpt]
  column:
    description: In a table, its heading (default, the edition's name) or number; in pairs, 1 or 2; in tmx, a language.
    type: string
  vref:
    description: The verse list of an eBible file.
    type: string
  path:
    description: A file or a pattern, beside the table or, after `data:`, in the data folder.
    type: string
  versification:
    description: A scheme, then any exceptions by book, as in `eng PSA:org`; or `none`.
    pattern: '^(none|(eng|org|vul|lxx|rso|rsc)( +\w{3}:(eng|org|vul|lxx|rso|rsc))*)$'
  tokeniser:
    description: Default, `spaces` for pbc, helfi, wpt and conllu-sentences, and `words` for the other formats.
    enum: [spaces, words, split-clitics, joined-clitics]
  testaments:
    description: Spares the jobs for pairs that share no verse. Default, both.
    enum: [old, new, both]
