- name: Rey flies it for a shield
  p1: {play: [Rey = 01038, Ship = 16046]}
  steps:
    - p1: [activate Rey, "yes", "yes", pick Rey]
  expect: {Ship: piloted, Rey: shields 1}

- name: a red pilot earns none
  p1: {play: ["A = red character; Piloting", Ship = 16046]}
  steps:
    - p1: [activate A, "yes"]
  expect: {Ship: piloted, next: p2}
