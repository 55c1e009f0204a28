- name: it discards as many as the damage that it now holds
  p1: {play: [A = yellow character, Con Artist (damage 2 on A)], pool: [Con Artist Sp]}
  steps:
    - p1: resolve Con Artist Sp
  expect:
    Con Artist: damage 3
    p2: {deck: 7, discard: 3}

- name: it goes only on a yellow character
  p1: {play: [A = yellow character, B = yellow character, C = red character], hand: [Con Artist], resources: 4}
  steps:
    - p1: play Con Artist
    - offers: [pick A, pick B]

- name: a die rolled in without its card discards nothing
  source: Rules Reference, Ace in the Hole's clarification
  p1: {hand: [Ace = 01092, It = 02060], resources: 1, play: [A = yellow character]}
  p2: {claimed: true}
  luck: [Sp]
  steps:
    - p1: [play Ace, resolve Con Artist Sp]
  expect: {p2: {deck: 10}}
