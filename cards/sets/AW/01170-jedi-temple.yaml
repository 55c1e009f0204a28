- name: sees the hand and discards two events
  p1: {battlefield: Jedi Temple}
  p2: {hand: [A = event cost 1, B = event cost 2, C = event cost 3, D = upgrade cost 1]}
  steps:
    - p1: [claim, ability Jedi Temple]
    - offers: [done, pick A, pick B, pick C]
    - p1: [pick A, pick B]
  expect:
    p2: {hand: [C, D]}
    p1: {sees: [C, D]}

- name: may stop at one
  p1: {battlefield: Jedi Temple}
  p2: {hand: [A = event cost 1, B = event cost 2]}
  steps:
    - p1: [claim, ability Jedi Temple, pick A, done]
  expect:
    p2: {hand: [B]}

- name: only events go, and none need
  p1: {battlefield: It = 01170}
  p2: {hand: [X = event, U = upgrade]}
  steps:
    - p1: [claim, ability It]
    - offers: [pick X, done]
    - p1: done
  expect: {p2: {hand: 2}, p1: {sees: [X, U]}}
