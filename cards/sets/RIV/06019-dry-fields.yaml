- name: pays the poor
  p1: {play: [A = character], battlefield: It = 06019}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 1}

- name: a claimer with a resource gains none, though the last holder had none
  p1: {resources: 1}
  p2: {battlefield: Dry Fields}
  steps:
    - p1: [claim, ability Dry Fields]
  expect: {p1: {resources: 1}, p2: {resources: 0}}
