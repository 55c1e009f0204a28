- name: it fires on activation and is rerolled
  luck: [2ID, 1Sh]
  p1: {play: [Ace = character, Light Repeating Blaster (on Ace)]}
  steps:
    - p1: [activate Ace, yes]
  expect:
    Pawn2: damage 2
    p1: {pool: [Light Repeating Blaster 1Sh]}
    Light Repeating Blaster: Redeploy

- name: the special hits two different characters
  p1: {play: [Ace = character, Light Repeating Blaster (on Ace)], pool: [Light Repeating Blaster Spi1]}
  p2: {play: [Foe = character, Pal = character]}
  steps:
    - p1: [resolve Light Repeating Blaster Spi1, pick Foe, yes]
    - offers: [pick Ace, pick Pal]
    - p1: pick Pal
  expect:
    Ace: damage 1
    Foe: damage 2
    Pal: damage 1

- name: a die that cannot be rerolled leaves the pool
  luck: [2ID]
  p1: {play: [Ace = character, Light Repeating Blaster (on Ace), "Curse = support; ongoing: dice cannot be rerolled"]}
  steps:
    - p1: [activate Ace, yes]
  expect:
    Pawn2: damage 2
    p1: {pool: []}

- name: the special on activation pays its cost, goes on past a shield and is rerolled
  p1: {play: [A = character, It = 22027 (on A)]}
  p2: {play: [B = character (shields 2), C = character]}
  luck: [Spi1, 2ID]
  steps:
    - p1: [activate A, yes, pick B, yes, pick C]
  expect: {A: damage 1, B: damage 0 shields 0, C: damage 1, p1: {pool: [It 2ID]}}
