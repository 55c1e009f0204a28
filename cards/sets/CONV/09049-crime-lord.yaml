- name: needs a yellow host
  p1: {play: [Ace = yellow character, Pal = yellow character, Red = red character], hand: ["09049"], resources: 4}
  steps:
    - p1: play Crime Lord
    - offers: [pick Ace, pick Pal]

- name: the victim is gone before the round has ended
  p1: {play: [Ace = yellow character, 09049 (on Ace)], pool: [Crime Lord Sp], resources: 5}
  p2: {play: ["Foe = character health 10; after the round ends: gain 3 resources", Thug = character]}
  steps:
    - p1: resolve Crime Lord Sp
    - offers: [pick Ace, pick Foe, pick Thug]
    - p1: pick Foe
    - expect: {Foe: not defeated, p1: {resources: 0}}
    - p2: pass
    - p1: pass
  expect:
    Foe: defeated
    p2: {resources: 2}
    round: 2

- name: four resources are not enough
  p1: {play: [Ace = yellow character, 09049 (on Ace)], pool: [Crime Lord Sp], resources: 4}
  steps:
    - p1: resolve Crime Lord Sp
    - p2: pass
    - p1: pass
  expect:
    p1: {resources: 6}
    Pawn2: not defeated
    round: 2

- name: it outlasts the upgrade, and comes before running out of cards
  source: Card clarifications, Crime Lord
  p1: {play: [Ace = yellow character health 1, Pal = character, 09049 (on Ace)], pool: [Crime Lord Sp], resources: 5, deck: []}
  p2: {pool: [1RD]}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: [resolve 1RD, pick Ace]
    - p1: pass
    - p2: pass
  expect:
    winner: p1
    ending: defeat

- name: it comes first in the launch edition too
  rules: ffg-launch
  p1: {play: [Ace = yellow character, 09049 (on Ace)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect:
    winner: p1
    ending: defeat

- name: it strikes once, so a victim who is saved outlives the next round
  p1: {play: [A = yellow character, It = 09049 (on A)], pool: [It Sp], resources: 5}
  p2: {play: [B = yellow character, C = character, Chance = 01137 (on B)]}
  steps:
    - p1: [resolve It Sp, pick B]
    - p2: pass
    - p1: pass
    - expect: {B: in play, Chance: in discard, round: 2}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect: {B: in play, round: 3}
