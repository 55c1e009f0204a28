- name: it passes from a droid to the general
  p1: {play: [A = character droid (damage 9), G = 09021, It = 09034 (on A)], pool: [2MD]}
  steps:
    - p1: [resolve 2MD, pick A, yes]
  expect:
    It: on G
    G: health 10

- name: it falls off anyone else
  p1: {hand: [It = 09034], resources: 0}
  steps:
    - p1: play It
  expect:
    It: in discard

- name: it redeploys from a host that was a droid only while in play
  rules: ffg-revised
  p1: {hand: [Unify, It = 09034], resources: 1, play: [A = character (damage 9), B = droid character]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Unify
    - p2: pass
    - p1: [play It, pick A]
    - p2: [resolve 2RD, pick A]
    - p1: yes
  expect: {It: on B}

- name: it waits while another upgrade leaves such a host
  p1: {hand: [Unify, It = 09034], resources: 1, play: [A = character (damage 9), B = droid character, Gun = upgrade; Redeploy (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Unify
    - p2: pass
    - p1: [play It, pick A, done]
    - p2: [resolve 2RD, pick A]
    - p1: [yes, yes]
  expect: {Gun: on B, It: on B}

- name: losing it defeats a droid that lived on the extra health
  p1: {play: [D = character droid (damage 10), A = character, Modular Frame (on D)], hand: ["X = event cost 0; play: discard you.upgrades"]}
  steps:
    - p1: play X
  expect: {D: defeated, Modular Frame: in discard}

- name: impounded by a hunter who is no droid, it falls off again
  p1: {hand: [Modular Frame]}
  p2: {play: [H = character bounty-hunter, Impound]}
  steps:
    - p1: play Modular Frame
    - p2: yes
  expect: {p1: {discard: [Modular Frame]}, Impound: in discard}
