rule alignment:
    input:
        FEED_LINKS,
        [directed_links("stock", r.editions) for r in ALIGNMENT.requests.values()],
