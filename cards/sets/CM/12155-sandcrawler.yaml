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
