- name: a matching pair takes two off
  p1: {play: [A = red character, B = red character, C = blue character], hand: [It = 14089], resources: 4}
  steps:
    - p1: [play It, pick A]
  expect: {It: Redeploy, p1: {resources: 2}}

- name: an effect cannot discard it
  p1: {play: [A = character, It = 14089 (on A)]}
  p2: {hand: ["Wreck = event; play: discard upgrades"]}
  turn: p2
  steps:
    - p2: [play Wreck]
  expect: {It: in play}

- name: Grogu, spotted as blue, pairs with a blue character
  p1: {play: [A = blue character, Grogu = 24077], hand: [It = 14089], resources: 4}
  steps:
    - p1: [play It]
  expect: {It: on A, p1: {resources: 2}}

- name: Grogu is no yellow character to pair with
  p1: {play: [A = yellow character, Grogu = 24077], hand: [It = 14089], resources: 4}
  steps:
    - p1: [play It]
  expect: {It: on A, p1: {resources: 0}}

- name: three characters of a colour take three off, and a fourth of another takes none
  p1: {play: [A = red character, B = red character, C = red character, D = blue character], hand: [It = 14089], resources: 1}
  p2: {play: [Foe = blue character]}
  steps:
    - p1: [play It, pick D]
  expect: {It: on D, p1: {resources: 0}}

- name: if it is not redeployed, it leaves play with its defeated host
  p1: {play: [A = character (damage 9), B = character, It = 14089 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "no"
  expect: {It: in discard}
