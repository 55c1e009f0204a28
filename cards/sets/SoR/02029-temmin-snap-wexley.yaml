- name: claiming costs one
  p1: {pool: [It 1R], play: [A = character, It = 02029]}
  p2: {resources: 1, play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [claim]
  expect:
    p2: {resources: 0}

- name: the poor cannot claim
  p1: {pool: [It 1R], play: [A = character, It = 02029]}
  p2: {play: [B = character]}
  steps:
    - p1: [pass]
    - lacks: [claim]

- name: free without his die
  p1: {play: [A = character, It = 02029]}
  p2: {resources: 1, play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [claim]
  expect:
    p2: {resources: 1}

- name: an effect that claims is paid for
  turn: p2
  p1: {pool: [It 1R], play: [It = 02029]}
  p2: {resources: 1, hand: ["Rush = event cost 0; play: claim the battlefield"]}
  steps:
    - p2: play Rush
  expect: {battlefield: p2, p2: {resources: 0, claimed: true}}

- name: and fails without the resource
  turn: p2
  p1: {pool: [It 1R], play: [It = 02029]}
  p2: {hand: ["Rush = event cost 0; play: claim the battlefield"]}
  steps:
    - p2: play Rush
  expect: {battlefield: p1, p2: {claimed: false}}

- name: two of his dice still ask for one resource
  turn: p2
  p1: {play: [It = 02029 (elite)], pool: [It 1R, It 1RD]}
  p2: {resources: 2}
  steps:
    - p2: claim
  expect: {p2: {resources: 1, claimed: true}}
