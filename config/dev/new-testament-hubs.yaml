# On top of new-testament.yaml: the same links, with the hubs of papers.yaml.
name: nt-hubs

alignment:
  schedule: hubs
  hubs: [eng-nheb, fra-louissegond, fin-helfi, grc-helfi]
