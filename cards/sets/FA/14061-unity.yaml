- name: a matching pair removes a die and gains
  p1: {play: [A = red character, B = red character], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: no die means no gain
  p1: {play: [A = red character, B = red character], hand: [It = 14061], resources: 2}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 0}}

- name: two colours do nothing
  p1: {play: [A = red character, B = blue character], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: 1}}

- name: Grogu pairs with a blue character
  p1: {play: [A = blue character, Grogu = 24077], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: he is no yellow character
  p1: {play: [A = yellow character, Grogu = 24077], hand: [It = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {pool: [2RD]}}

- name: two gray characters share a colour
  p1: {play: [A = gray character, B = gray character], hand: [Unity = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Unity
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: a character of two colours pairs with either
  p1: {play: ["A = red character; ongoing: self gains blue", B = blue character], hand: [Unity = 14061], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Unity
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: a character that gained a second colour in the set-up pairs by it
  setup: true
  p1: {play: [Sabine = 24072, Rey = 01038], deck: [Unity = 14061]}
  p2: {play: [Foe = character die 1MD 2MD 1R 1F 1Sh -]}
  luck: [Sabine 2RD, Rey 1MD, Foe -, Foe 2MD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: activate Foe
    - p1: play Unity
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: a replaced removal gains nothing
  p1: {play: [A = red character, B = red character], hand: [It = 14061], resources: 2}
  p2: {play: [Foe = character spy, Pad = 14090 (on Foe)], pool: [2RD]}
  steps:
    - p1: play It
  expect: {Pad: in discard, p1: {resources: 0}, p2: {pool: [2RD]}}
