- name: once wounded, her first blue ability is cheaper
  p1: {play: [Force Sensitive Outcast (damage 1)], hand: [A = blue upgrade ability cost 2, B = blue upgrade ability cost 2], resources: 4, replaced: true}
  steps:
    - p1: play A
    - p2: pass
    - p1: play B
  expect:
    p1: {resources: 1}

- name: unhurt she pays in full
  p1: {play: [Force Sensitive Outcast], hand: [A = blue upgrade ability cost 2], resources: 2}
  steps:
    - p1: play A
  expect:
    p1: {resources: 0}

- name: other abilities and other hosts get no discount
  p1: {play: [Force Sensitive Outcast (damage 1), C = character], hand: [A = blue upgrade ability cost 2, B = red upgrade ability cost 2], resources: 4}
  steps:
    - p1: [play A, pick C]
    - p2: pass
    - p1: [play B, pick Force Sensitive Outcast]
  expect:
    p1: {resources: 0}

- name: of two cards that one effect plays, only the first is cheaper
  p1: {play: [It = 07003 (damage 1)], hand: [A = blue upgrade ability cost 2, B = blue upgrade ability cost 2, "Both = event cost 0; play: for next in you.hand: play next"], resources: 5}
  steps:
    - p1: play Both
  expect: {p1: {hand: 0, resources: 2}}

- name: a new controller's first ability is cheaper too
  p1: {play: [Force Sensitive Outcast (damage 1), A = character], hand: [First = blue upgrade ability cost 1]}
  p2: {hand: ["Bribe = event cost 0; play: take control of opponent.characters blue", Second = blue upgrade ability cost 1]}
  steps:
    - p1: play First
    - p2: play Bribe
    - p1: pass
    - p2: [play Second, done]
  expect:
    Second: on Force Sensitive Outcast

- name: back from defeat, she has no memory of an earlier ability
  source: part 3, In-play
  p1: {play: [Force Sensitive Outcast (damage 8), A = character], hand: [First = blue upgrade ability cost 1, Second = blue upgrade ability cost 1, Dark Ritual], resources: 5}
  p2: {pool: [1MD]}
  steps:
    - p1: [play First, pick Force Sensitive Outcast]
    - p2: [resolve 1MD, pick Force Sensitive Outcast]
    - p1: play Dark Ritual
    - p2: pass
    - p1: play Second
  expect:
    Second: on Force Sensitive Outcast

- name: an ability played in the set-up belongs to no round
  setup: true
  p1:
    play: [It = 07003 (damage 1), Path To Mastery]
    aside: [18094]
    deck: [5x Trick = blue upgrade ability cost 1]
  p2: {play: [Foe = character die - - - - - -]}
  luck: [It 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - expect: {Ataru Training: on It, p1: {resources: 1}}
    - p1: [play Trick, done]
  expect: {p1: {resources: 1, hand: 4}}

- name: an ability played while she was unhurt was still the first
  p1: {play: [It = 07003], hand: [X = blue upgrade ability cost 1, Y = blue upgrade ability cost 1], resources: 3}
  p2: {pool: [1RD]}
  steps:
    - p1: play X
    - p2: [resolve 1RD, pick It]
    - p1: [play Y, done]
  expect: {p1: {resources: 1}}

- name: an ability played for free was the first
  p1: {play: [It = 07003 (damage 1)], hand: ["Gift = event cost 0; play: play one of you.hand unique for free", X = unique blue upgrade ability cost 1, Y = blue upgrade ability cost 1], resources: 1}
  steps:
    - p1: play Gift
    - p2: pass
    - p1: [play Y, done]
  expect: {p1: {resources: 0}}
