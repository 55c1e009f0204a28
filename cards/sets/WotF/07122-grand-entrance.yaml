- name: the character's dice and its upgrade's can be rerolled twice
  p1: {hand: [Grand Entrance], resources: 1, play: [A = character die 1RD 2MD 1F 1Sh 1R -, B = character (exhausted), Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on A)], pool: [3RD]}
  luck: [A 1R, Gun 1R, A 1F, A 2MD, Gun 1Sh]
  steps:
    - p1: play Grand Entrance
    - offers: [pick A 1R, pick Gun 1R, done]
    - p1: [pick A 1R, done, pick A 1F, pick Gun 1R]
  expect: {p1: {pool: [3RD, A 2MD, Gun 1Sh]}}

- name: with no first reroll the second is still offered, but not of another's die
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, B = character die 2R - - - - - (exhausted)], pool: [B 2R], hand: [It = 07122], resources: 1}
  steps:
    - p1: [play It, done]
    - offers: [pick A 1R, done]
