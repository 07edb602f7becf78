$schema: https://json-schema.org/draft/2020-12/schema
description: A published figure, to be shown beside ours.
type: object
additionalProperties: false
required: [pair, method, f1, source]
properties:
  pair:
    type: string
  method:
    type: string
  f1:
    description: A fraction, such as 0.720.
    pattern: '^[01]\.[0-9]+$'
  source:
    description: Where it was published.
    type: string
