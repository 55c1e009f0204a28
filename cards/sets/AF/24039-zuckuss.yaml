- name: his partner readies him
  p1: {play: [Zuckuss (exhausted), 24032 (on Pawn2)]}
  steps:
    - p1: use Zuckuss
  expect: {Zuckuss: ready}

- name: alone he stays exhausted
  p1: {play: [Zuckuss (exhausted)]}
  steps:
    - p1: use Zuckuss
  expect: {Zuckuss: exhausted}

- name: the special gains a resource
  p1: {play: [Zuckuss], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 1]
  expect: {p1: {resources: 1}}

- name: or counts downgrades
  p1: {play: [Zuckuss, A = downgrade (on Pawn2), B = downgrade (on Pawn2)], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: his partner as a downgrade readies him
  p1: {play: [Zuckuss = 24039 (exhausted), 24032 (on B)]}
  p2: {play: [B = character]}
  steps:
    - p1: use Zuckuss
  expect: {Zuckuss: ready}
