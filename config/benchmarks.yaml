# lexweave beside other aligners on the field's gold sets. It needs the extra `benchmarks`.
name: benchmarks
published: config/published.tsv

benchmarks:
  sets:
    - xlwa-bg
    - xlwa-da
    - xlwa-es
    - xlwa-et
    - xlwa-hu
    - xlwa-it
    - xlwa-nl
    - xlwa-pt
    - xlwa-ru
    - xlwa-sl
    - hansards
    - roen
    - jaen
    - zhen
