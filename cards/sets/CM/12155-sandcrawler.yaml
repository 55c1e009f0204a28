- name: it arrives exhausted
  p1: {hand: [Sandcrawler = 12155], resources: 2}
  steps:
    - p1: play Sandcrawler
  expect: {Sandcrawler: exhausted}

- name: four cards recruit a Jawa
  p1: {play: [A = character, Sandcrawler = 12155], pool: [Sandcrawler Sp]}
  steps:
    - p1: resolve Sandcrawler Sp
  expect: {p1: {deck: 6, play: 3}, Jawa Junk Dealer: in play}

- name: three do not
  p1: {play: [A = character, Sandcrawler = 12155], pool: [Sandcrawler Sp], deck: [3x Filler]}
  steps:
    - p1: resolve Sandcrawler Sp
  expect: {p1: {deck: 3, play: 2}}

- name: each special recruits a further Jawa, down to the last four cards
  p1: {play: [A = character, One = 12155, Two = 12155], pool: [One Sp, Two Sp], deck: [8x Filler]}
  steps:
    - p1: [resolve One Sp, resolve Two Sp]
  expect: {p1: {deck: 0, play: 5}, next: p2}
