- name: it gains a resource
  p1: {play: [Zuckuss], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 1]
  expect:
    p1: {resources: 1}

- name: or collects one of your bounties early
  p1: {play: [Zuckuss, Wanted (on Pawn2)], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2, yes]
  expect:
    p1: {resources: 2}
    Wanted: in discard
