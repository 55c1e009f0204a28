- name: he is Red and Blue after set-up
  p1: {play: [Palpatine = 23018]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Palpatine: red blue}

- name: a character die turns to the card's cost
  p1: {play: [Palpatine = 23018], hand: [Two = event cost 2], resources: 2}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, Tank = support die 1RD 2RD 3RD 1Sh 1R -], pool: [B 3RD, Tank 3RD]}
  steps:
    - p1: [use Palpatine, "yes"]
  expect: {p2: {pool: [B 2RD, Tank 3RD]}, p1: {resources: 0}}

- name: a card of cost 0 turns an opposing die to a blank
  p1: {play: [Sheev = 23018], hand: [X = support cost 0]}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh -], pool: [B 2MD]}
  steps:
    - p1: [use Sheev, "yes"]
  expect: {X: in play, p2: {pool: [B -]}}

- name: the colour outlasts the loss of abilities
  setup: true
  p1: {play: [It = 23018, Aide = character die 9R 9R 9R 9R 9R 9R]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: [play Mind Extraction, pick It]
  expect: {It: blue}
