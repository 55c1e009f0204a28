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

- name: an opponent who takes it for their own character rolls it into their pool
  luck: [1R]
  p1: {play: [Me = character, Standard Issue Blaster (on Me)], hand: [Gun = upgrade cost 2]}
  p2: {play: [Hunter = character bounty-hunter, Impound]}
  steps:
    - p1: play Gun
    - p2: [yes, yes]
  expect: {Standard Issue Blaster: on Hunter, p1: {pool: 0}, p2: {pool: [Standard Issue Blaster 1R]}}

- name: under the first rules too, redeploying is a move
  rules: ffg-launch
  luck: [1R]
  p1: {play: [Me = character (damage 9), Mate = character, Standard Issue Blaster (on Me)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick Me, yes, yes]
  expect: {p1: {pool: [Standard Issue Blaster 1R]}}
