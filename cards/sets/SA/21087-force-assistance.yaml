- name: rolled in by its action, it turns a die to its own symbol
  luck: [0Sh]
  p1: {play: [Monk = blue character, Force Assistance (on Monk)]}
  p2: {pool: [3RD]}
  steps:
    - p1: [use Force Assistance, yes]
  expect:
    Force Assistance: exhausted
    p2: {pool: [1Sh]}

- name: a reroll turns nothing
  luck: [0Sh]
  p1: {play: [Monk = blue character, Force Assistance (on Monk)], pool: [Force Assistance 0R], hand: [Filler]}
  p2: {pool: [3RD]}
  steps:
    - p1: reroll with Filler
  expect:
    next: p2

- name: the special gives a shield
  p1: {play: [Monk = blue character, Force Assistance (on Monk)], pool: [Force Assistance Sp]}
  steps:
    - p1: [resolve Force Assistance Sp, pick Monk]
  expect:
    Monk: shields 1

- name: it needs a blue host
  p1: {hand: [Force Assistance], resources: 1}
  steps:
    - lacks: [play Force Assistance]

- name: a die that was turned meanwhile gives its new symbol
  luck: [Monk 1F, 0R]
  p1: {play: ["Monk = blue character die 1F 1F 1F 1F 1F 1F; after self is activated: turn one of self.upgrades.pool to showing shield", Force Assistance (on Monk)]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Monk, ability Monk, yes]
  expect:
    p2: {pool: [1Sh]}

- name: it turns nothing when an opponent rolls it
  turn: p2
  luck: [0Sh]
  p1: {play: [Monk = blue character, Force Assistance (on Monk)]}
  p2: {pool: [3RD], hand: ["Lure = event; play: activate opponent.characters"]}
  steps:
    - p2: play Lure
  expect:
    p1: {pool: [Force Assistance 0Sh]}
    next: p1

- name: with two dice it rolls only one
  p1: {play: [A = blue character, Force Assistance (elite on A)]}
  luck: [0Sh]
  steps:
    - p1: [use Force Assistance]
  expect: {p1: {pool: 1}}

- name: rolled blank by an activation, it can turn a die to a blank
  luck: [Force Assistance -]
  p1: {play: [Monk = blue character, Force Assistance (on Monk)]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Monk, "yes"]
  expect: {p2: {pool: ["-"]}}
