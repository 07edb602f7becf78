$schema: https://json-schema.org/draft/2020-12/schema
description: The config, after it has been merged over config/defaults.yaml. See docs/configuration.md.
type: object
additionalProperties: false
properties:
  name:
    description: The name of the run's folder under results/ is letters, digits, dots and hyphens.
    type: string
    pattern: '^\w[\w.-]*$'
  target: { enum: [all, alignment, analysis, tagging, spans, translation] }
  work_dir:
    description: The folder for files between stages has no braces in its path.
    type: string
    pattern: "^[^{}]*$"
  data_dir: { type: string, minLength: 1, description: Where downloads go. }
  downloads: { type: string, description: The table of downloads. }
  download_url: { type: string, description: The address of a download. }
  published: { type: string, description: A table of published figures. }
  seed: { type: integer, minimum: 0, maximum: 4294967295 }
  gpus: { enum: [0, 1], description: GPUs that a training job asks for. }
  corpus:
    type: object
    additionalProperties: false
    properties:
      editions: { type: string, description: The table of editions. }
      reference_editions: { $ref: "#/$defs/editions" }
      check: { type: boolean }
      testament: { enum: [old, new, both] }
  alignment:
    type: object
    additionalProperties: false
    properties:
      pairs: { type: array, items: { $ref: "#/$defs/pair" } }
      pivot: { type: string, description: An edition to align with every other. }
      verses: { enum: [all, gold] }
      ids: { enum: [canonical, own] }
      methods:
        type: array
        minItems: 1
        uniqueItems: true
        items: { $ref: "#/$defs/aligner" }
      weave:
        type: object
        additionalProperties: false
        properties:
          bridges: { type: [integer, array], minimum: 0, uniqueItems: true, items: { type: string } }
          encoder: { type: string }
          groups: { type: boolean }
          repeats: { $ref: "#/$defs/count" }
      schedule: { enum: [all, hubs] }
      hubs: { $ref: "#/$defs/editions" }
      eflomal:
        type: object
        additionalProperties: false
        properties:
          stem_letters: { type: integer, minimum: 0 }
          requested: { $ref: "#/$defs/effort" }
          bridges: { $ref: "#/$defs/effort" }
      graph:
        type: object
        additionalProperties: false
        properties:
          closed: { type: boolean }
          training_verses: { $ref: "#/$defs/count" }
          shards: { $ref: "#/$defs/count" }
      gnn:
        type: object
        additionalProperties: false
        properties:
          width: { $ref: "#/$defs/count" }
          learning_rate: { type: number, exclusiveMinimum: 0 }
          decay: { type: boolean }
          min_visits: { type: integer, minimum: 0 }
          sampled_editions: { type: [integer, "null"], minimum: 0 }
          batch_links: { type: [integer, "null"], minimum: 1 }
          distance_start: { type: boolean }
      original_links: { enum: [feed, stock] }
      alpha: { type: number, minimum: 0, exclusiveMaximum: 2.7 }
  sharded:
    type: object
    additionalProperties: false
    properties:
      files: { type: array, maxItems: 2, uniqueItems: true, items: { type: string } }
      pair: { type: array, minItems: 2, maxItems: 2, uniqueItems: true, items: { $ref: "#/$defs/name" } }
      shards: { $ref: "#/$defs/count" }
      method: { enum: [weave, weave-tight, weave-phrasal] }
      tokenized: { type: boolean }
      format: { type: string }
      encoding: { type: string }
      columns: { type: array, items: { type: string } }
  analysis:
    type: object
    additionalProperties: false
    properties:
      wanted: { type: boolean }
      ablations:
        type: array
        uniqueItems: true
        items: { enum: [language, position, centrality, community, word] }
      training_verses: { $ref: "#/$defs/count" }
      training_sizes: { type: array, uniqueItems: true, items: { $ref: "#/$defs/count" } }
      scored_verses: { $ref: "#/$defs/count" }
      frequency_methods: { type: array, minItems: 1, items: { $ref: "#/$defs/aligner" } }
      drawn_verse: { type: string, description: Put a verse id in quotes. }
      drawn_editions: { $ref: "#/$defs/editions" }
  tagging:
    type: object
    additionalProperties: false
    properties:
      sources:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [edition]
          properties:
            edition: { type: string }
            train: { $ref: "#/$defs/treebanks" }
            test: { $ref: "#/$defs/treebanks" }
            weight: { type: number, exclusiveMinimum: 0 }
            pretrained: { type: string, minLength: 1 }
      targets:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [edition]
          properties:
            edition: { type: string }
            test: { $ref: "#/$defs/treebanks" }
            note: { type: string }
            methods:
              type: array
              minItems: 1
              uniqueItems: true
              items: { $ref: "#/$defs/projection" }
      repeats: { $ref: "#/$defs/count" }
      source_tagger: { $ref: "#/$defs/tagger" }
      weave: { $ref: "#/$defs/tagger" }
      flair:
        type: object
        additionalProperties: false
        properties:
          encoder: { type: string, minLength: 1 }
          fine_tune: { type: boolean }
          verses: { $ref: "#/$defs/count" }
          width: { $ref: "#/$defs/count" }
          schedule: { $ref: "#/$defs/tagger_schedule" }
  translation:
    type: object
    additionalProperties: false
    properties:
      dictionaries:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [path]
          properties:
            path: { type: string }
            graph: { $ref: "#/$defs/name" }
            languages: { $ref: "#/$defs/languages" }
            format: { type: string }
            encoding: { type: string }
      tasks: { type: array, items: { $ref: "#/$defs/task" } }
      editions: { $ref: "#/$defs/editions" }
      texts:
        type: array
        items:
          type: object
          additionalProperties: false
          minProperties: 1
          maxProperties: 1
          properties:
            tmx: { type: string }
            lines:
              type: object
              propertyNames: { $ref: "#/$defs/language" }
              additionalProperties: { type: string }
      look_up: { type: array, items: { type: string } }
      weave:
        type: object
        additionalProperties: false
        properties:
          features:
            type: array
            uniqueItems: true
            items: { type: string }
          training_dictionaries: { type: integer, minimum: 0 }
      nuig:
        type: object
        additionalProperties: false
        properties:
          graph: { type: string }
          pair: { anyOf: [{ const: [] }, { $ref: "#/$defs/languages" }] }
          dense_topics: { $ref: "#/$defs/count" }
      nmt:
        type: object
        additionalProperties: false
        properties:
          languages: { type: array, uniqueItems: true, items: { $ref: "#/$defs/language" } }
          left_out: { type: array, items: { $ref: "#/$defs/languages" } }
          subwords: { type: integer, minimum: 200 }
          longest: { $ref: "#/$defs/count" }
          most_pairs: { $ref: "#/$defs/count" }
          shape:
            type: object
            additionalProperties: false
            properties:
              layers: { $ref: "#/$defs/count" }
              width: { $ref: "#/$defs/count" }
              embedding: { $ref: "#/$defs/count" }
              dropout: { type: number, minimum: 0, exclusiveMaximum: 1 }
          schedule:
            type: object
            additionalProperties: false
            properties:
              epochs: { $ref: "#/$defs/count" }
              batch: { $ref: "#/$defs/count" }
              learning_rate: { type: number, exclusiveMinimum: 0 }
  benchmarks:
    type: object
    additionalProperties: false
    properties:
      sets:
        type: array
        uniqueItems: true
        items:
          description: A test set is xlwa-LL, hansards, roen, jaen or zhen.
          type: string
          pattern: "^(xlwa-[a-z]{2}|hansards|roen|jaen|zhen)$"
      methods: { type: array, minItems: 1, uniqueItems: true, items: { type: string } }
      hansards_pairs: { type: integer, minimum: 0, description: Unlinked pairs beside its gold. }
      whole_hansards: { type: boolean, description: Also run weave on all of its pairs. }
      taught: { type: boolean, description: Also teach weave with gold of the same set. }
      dictionaries:
        description: Pairs to infer from Apertium's graph.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [pair, gold]
          properties:
            pair: { $ref: "#/$defs/languages" }
            through:
              description: Use only the dictionaries of the pair with these languages.
              type: array
              items: { $ref: "#/$defs/language" }
            gold: { type: string, description: A dictionary of the pair. Its POS are ignored. }
            except_initials: { type: string, pattern: "^[a-z]+$" }
      spans: { type: array, uniqueItems: true, items: { enum: [spa, deu] } }
      tagging:
        type: object
        additionalProperties:
          type: object
          additionalProperties: false
          required: [set]
          properties:
            set: { type: string }
            train: { type: string, description: Tagged sentences that stand in for a speaker. }
  report:
    type: object
    additionalProperties: false
    properties:
      editions: { $ref: "#/$defs/editions" }
      verses: { $ref: "#/$defs/count" }

$defs:
  aligner:
    title: method
    description: A name in METHODS of lexweave/alignment/methods.py, which gives this its `enum`.
  projection:
    title: method
    description: A name in PROJECTIONS of the same file.
  treebanks:
    description: Treebanks are a list of CoNLL-U files, as in [my.conllu].
    type: array
    items: { type: string }
  tagger:
    type: object
    additionalProperties: false
    properties:
      width: { $ref: "#/$defs/count" }
      schedule: { $ref: "#/$defs/tagger_schedule" }
  tagger_schedule:
    type: object
    additionalProperties: false
    properties:
      epochs: { $ref: "#/$defs/count" }
      batch_words: { $ref: "#/$defs/count" }
      learning_rate: { type: number, exclusiveMinimum: 0 }
      min_steps: { type: integer, minimum: 0 }
  name:
    description: A name is letters and digits, with single hyphens between.
    type: string
    pattern: '^[^\W_]+(-[^\W_]+)*$'
  language:
    description: A language is an ISO 639 code, such as en or eng. Put "no" in quotes.
    type: string
    pattern: "^[A-Za-z]{2,3}$"
  languages:
    { type: array, minItems: 2, maxItems: 2, uniqueItems: true, items: { $ref: "#/$defs/language" } }
  task:
    type: object
    additionalProperties: false
    required: [pair]
    properties:
      pair: { $ref: "#/$defs/languages" }
      graph: { $ref: "#/$defs/name" }
      note: { type: string }
      ablate: { type: boolean }
      methods:
        type: array
        minItems: 1
        uniqueItems: true
        items: { enum: [otic, nuig, weave, weave-direct, weave-cv] }
      gold:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [name, path]
          properties:
            name: { $ref: "#/$defs/name" }
            path: { type: string }
            languages: { $ref: "#/$defs/languages" }
            ignore_pos: { type: boolean }
            only_initials: { type: string, pattern: "^[a-z]+$" }
            except_initials: { type: string, pattern: "^[a-z]+$" }
  count: { type: integer, minimum: 1 }
  editions: { type: array, uniqueItems: true, items: { type: string } }
  effort:
    type: object
    additionalProperties: false
    properties:
      samplers: { $ref: "#/$defs/count" }
      effort: { type: number, exclusiveMinimum: 0 }
  pair:
    type: object
    additionalProperties: false
    required: [editions]
    dependentRequired:
      gold_sample: [gold]
      dev_verses: [gold]
      gold_versification: [gold_texts]
    properties:
      editions: { $ref: "#/$defs/editions", minItems: 2, maxItems: 2 }
      label: { type: string }
      note: { type: string }
      gold: { type: string }
      train: { type: string }
      gold_base: { enum: [0, 1] }
      gold_reversed: { type: boolean }
      dev_verses: { $ref: "#/$defs/count" }
      gold_sample: { $ref: "#/$defs/count" }
      gold_texts: { type: array, items: { type: string }, minItems: 2, maxItems: 2 }
      gold_versification:
        description: A versification is a scheme, then any exceptions by book, as in `eng PSA:org`.
        type: string
        pattern: '^(eng|org|vul|lxx|rso|rsc)( +\w{3}:(eng|org|vul|lxx|rso|rsc))*$'
