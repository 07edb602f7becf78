$schema: https://json-schema.org/draft/2020-12/schema
description: The config, after it has been merged over config/config.yaml. See config/README.md.
type: object
additionalProperties: false
properties:
  name:
    description: The name of the run's folder under results/ is letters, digits, dots and hyphens.
    type: string
    pattern: '^\w[\w.-]*$'
  target: { enum: [all, alignment], description: What a run makes if no target is named. }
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
  alignment:
    type: object
    additionalProperties: false
    properties:
      pairs: { type: array, minItems: 1, items: { $ref: "#/$defs/pair" } }
      verses: { enum: [all, gold] }
      methods:
        type: array
        minItems: 1
        uniqueItems: true
        items:
          description: >-
            A method is gnn-tgdfa, gnn-tgdfa-orig, or one of eflomal, eflomal-feed, wadad and nmf
            followed by -intersection, -union, -grow-diag, -gdf or -gdfa.
          type: string
          pattern: "^(gnn-tgdfa(-orig)?|(eflomal(-feed)?|wadad|nmf)-(intersection|union|grow-diag|gdfa?))$"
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

$defs:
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
      gold_versification: [gold_texts]
    properties:
      editions: { $ref: "#/$defs/editions", minItems: 2, maxItems: 2 }
      label: { type: string }
      note: { type: string }
      gold: { type: string }
      gold_sample: { $ref: "#/$defs/count" }
      gold_texts: { type: array, items: { type: string }, minItems: 2, maxItems: 2 }
      gold_versification:
        description: A versification is a scheme, then any exceptions by book, as in `eng PSA:org`.
        type: string
        pattern: '^(eng|org|vul|lxx|rso|rsc)( +\w{3}:(eng|org|vul|lxx|rso|rsc))*$'
