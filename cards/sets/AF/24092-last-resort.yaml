- name: a support buys a removal and a heal
  p1: {play: [Hero = character (damage 2), A = support, B = upgrade (on Hero), Plan = plot], hand: [Last Resort]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Last Resort
    - offers: [pick Hero, pick A, pick B]
    - p1: [pick A, pick Hero]
  expect: {A: in discard, Hero: damage 1, p2: {pool: []}}

- name: so does a character
  p1: {play: [Hero = character (damage 2), Ally = character], hand: [Last Resort]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Last Resort, pick Ally, pick Hero]
  expect: {Ally: defeated, Hero: damage 1, p2: {pool: []}}

- name: it heals though there is no die to remove
  p1: {play: [Me = character (damage 2), Kit = upgrade (on Me)], hand: [It = 24092]}
  steps:
    - p1: [play It, pick Kit, pick Me]
  expect: {Me: damage 1, Kit: in discard}

- name: a defeat that is replaced does not pay
  p1: {play: [Me = character (damage 6), Second Chance (on Me)], hand: [It = 24092]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick Me]
  expect: {p2: {pool: 1}, next: p2}
