- name: its die may be rolled when it is played
  p1: {hand: [Standard Issue Blaster], resources: 2}
  steps:
    - p1: [play Standard Issue Blaster, yes]
  expect:
    p1: {pool: 1}

- name: and when it redeploys
  turn: p2
  p1: {play: [Ace = character (damage 9), Pal = character, Standard Issue Blaster (on Ace)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick Ace]
    - p1: [yes, yes]
  expect:
    Standard Issue Blaster: on Pal
    p1: {pool: 1}

- name: with two dice it rolls only one
  p1: {play: [A = character, "Forge = support; after any card upgrade is played by you: promote that"], hand: [It = 21093], resources: 4}
  steps:
    - p1: [play It, ability Forge, "yes"]
  expect: {It: dice 2, p1: {pool: 1}}
