- name: she is Blue and Yellow after set-up
  p1: {play: [Asajj = 23087]}
  setup: true
  luck: [2MD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Asajj: yellow blue}

- name: different symbols wound a marked character
  p1: {play: [Asajj = 23087, Hex = downgrade (on B)], pool: [2F]}
  p2: {play: [B = character (shields 1)], pool: [3RD]}
  luck: [1R, 1Sh]
  steps:
    - p1: use Asajj
  expect: {B: damage 1 shields 1}

- name: matching symbols do not
  p1: {play: [Asajj = 23087, Hex = downgrade (on B)], pool: [2F]}
  p2: {play: [B = character], pool: [3RD]}
  luck: [1R, 1R]
  steps:
    - p1: use Asajj
  expect: {B: damage 0}

- name: a single die is rerolled and wounds nobody
  p1: {play: [Asajj = 23087, Hex = downgrade (on B)]}
  p2: {play: [B = character], pool: [3RD]}
  luck: [1R]
  steps:
    - p1: use Asajj
  expect: {B: damage 0, p2: {pool: [1R]}}

- name: the colour outlasts the loss of abilities
  setup: true
  p1: {play: [It = 23087, Aide = character die 9R 9R 9R 9R 9R 9R]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: [play Mind Extraction, pick It]
  expect: {It: yellow}
