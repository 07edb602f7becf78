# The defaults, which run the bundled example. config/README.md explains every key.
name: example
work_dir: ""
data_dir: data
downloads: config/downloads.tsv
download_url: https://raw.githubusercontent.com/{repository}/{commit}/{path}
seed: 1

corpus:
  editions: example/editions.tsv
  reference_editions: []

alignment:
  pairs:
    - editions: [eng, deu]
      gold: example/gold/eng-deu.txt
    - editions: [fin, fra]
      gold: example/gold/fin-fra.txt
  verses: all
  schedule: hubs
  hubs: []
  eflomal:
    stem_letters: 4
    requested: { samplers: 3, effort: 1.0 }
    bridges: { samplers: 1, effort: 0.2 }
