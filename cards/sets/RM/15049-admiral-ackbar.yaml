- name: elite, he may start with an X-Wing, and can fly it
  setup: true
  p1: {play: [Ackbar = 15049 (elite)]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, "yes", activate Ackbar, "yes"]
  expect: {X-Wing: in play piloted, p1: {resources: 2}}

- name: otherwise the first comes in the upkeep
  setup: true
  p1: {play: [Ackbar = 15049]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: pass
    - p1: ["yes", done]
    - p2: done
  expect: {X-Wing: in play ready, round: 2}

- name: the reprint's upkeep fighter joins one that is in play
  p1: {play: [Ackbar = 20241 (exhausted), Old = 08086]}
  steps:
    - p1: pass
    - p2: pass
    - p1: "yes"
  expect: {round: 2, p1: {play: 3, resources: 2}}
