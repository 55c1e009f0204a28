- name: weapons cost two more, and only the first readies him
  p1: {play: [K-2SO (exhausted)], hand: [Gun = upgrade weapon cost 1, Axe = upgrade weapon cost 0], resources: 5}
  steps:
    - p1: play Gun
    - expect: {K-2SO: ready, p1: {resources: 2}}
    - p2: pass
    - p1: activate K-2SO
    - p2: pass
    - p1: [play Axe, done]
  expect:
    K-2SO: exhausted
    p1: {resources: 0}

- name: a redeployed weapon readies him
  turn: p2
  p1: {play: [K-2SO (exhausted), A = character (damage 9), "Gun = upgrade weapon; Redeploy (on A)"]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    K-2SO: ready

- name: other upgrades and other hosts are unaffected
  p1: {play: [K-2SO (exhausted), A = character], hand: [Gun = upgrade weapon cost 1, Kit = upgrade cost 1], resources: 4}
  steps:
    - p1: [play Gun, pick A]
    - p2: pass
    - p1: [play Kit, pick K-2SO]
  expect:
    K-2SO: exhausted
    p1: {resources: 2}

- name: back from defeat, he is readied by a weapon again
  p1:
    play: [P = character, It = 03026 (exhausted)]
    hand:
      - Gun = upgrade weapon cost 0
      - Axe = upgrade weapon cost 0
      - "Fall = event cost 0; play: defeat you.characters droid"
      - "Rise = event cost 0; play: put you.aside character into play exhausted"
    resources: 4
  steps:
    - p1: [play Gun, pick It]
    - p2: claim
    - p1: [play Fall, play Rise, play Axe, pick It]
  expect:
    It: ready

- name: a new controller has a first time of their own
  p1: {play: [P = character, It = 03026], hand: [Gun = upgrade weapon cost 0], resources: 2}
  p2: {hand: ["Turn = event cost 0; play: take control of opponent.characters droid", Axe = upgrade weapon cost 0], resources: 2}
  steps:
    - p1: [play Gun, pick It]
    - p2: play Turn
    - p1: claim
    - p2: [activate It, play Axe, pick It, done]
  expect:
    It: ready

- name: a weapon played while he has no abilities is still the first of the game
  p1: {play: [It = 03026], hand: [Gun = upgrade weapon cost 0, Axe = upgrade weapon cost 0], pool: [1R], resources: 4}
  p2: {play: [Foe = character, Mind Extraction (on It)]}
  steps:
    - p1: play Gun
    - p2: claim
    - p1: [use Mind Extraction, play Axe, done]
  expect:
    It: exhausted

- name: a weapon that an opponent moves onto him does not ready him
  turn: p2
  p1: {play: [It = 03026 (exhausted), B = character, Gun = upgrade weapon (on B)], hand: [Axe = upgrade weapon cost 0], resources: 2}
  p2: {battlefield: Cargo Hold}
  steps:
    - p2: [claim, ability Cargo Hold]
    - expect: {It: exhausted, Gun: on It}
    - p1: [play Axe, pick It, done]
  expect: {It: ready, p1: {resources: 0}}

- name: two weapons redeployed together ready him once
  turn: p2
  p1: {play: [It = 03026 (exhausted), B = character (damage 9), Gun = upgrade weapon; Redeploy (on B), Axe = upgrade weapon; Redeploy (on B)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick B]
    - p1: [yes, yes]
  expect: {It: ready, Gun: on It, Axe: on It}
