- name: the first costs two and the next one, each with another action
  p1: {hand: [2x Outland TIE Fighter], resources: 3}
  p2: {play: [Pawn2 = character, Rival = 16022]}
  steps:
    - p1: play Outland TIE Fighter
    - expect: {p1: {resources: 1}, next: p1 extra}
    - p1: play Outland TIE Fighter
  expect: {p1: {resources: 0, hand: 0}}

- name: an opponent's fighter gives no discount
  p1: {hand: [It = 16022], resources: 1}
  p2: {play: [Theirs = 16022]}
  steps:
    - lacks: [play It]

- name: in the hand it is no cheaper than its printed cost
  p1: {play: [First = 16022], hand: [It = 16022, X = event cost 1]}
  p2: {play: [B = character, Scout = 01033 (on B)], pool: [Scout Sp]}
  turn: p2
  steps:
    - p2: resolve Scout Sp
  expect: {X: in discard, It: in hand, next: p1}

- name: it is discounted when played from the discard pile too
  p1: {play: [First = 16022], discard: [It = 16022], hand: ["X = event cost 0; play: play one of you.discard support"], resources: 1}
  steps:
    - p1: play X
  expect: {It: in play, p1: {resources: 0}}

- name: two fighters in play still take off only one
  p1: {play: [2x 16022], hand: [New = 16022], resources: 2}
  steps:
    - p1: play New
  expect: {p1: {resources: 1}, next: p1 extra}

- name: played from an opponent's deck, it looks for the player's own fighter
  p1: {play: [Mine = 16022, "Raid = support; action: play one of opponent.deck vehicle"], resources: 2}
  p2: {deck: [Theirs = 16022]}
  steps:
    - p1: use Raid
  expect: {Theirs: in play controller p1, p1: {resources: 1}}
