- name: a hunter brings it along
  p1: {play: [A = character bounty-hunter, Hunter = 11049]}
  steps:
    - p1: [activate A, "yes"]
  expect: {Hunter: exhausted, next: p2}

- name: its crew reroll and resolve it
  luck: [1Dr, 1R]
  script: |
    card X1 "4-LOM"
      character health 9
    card X2 "Zuckuss"
      character bounty-hunter health 9
  p1: {play: [X1, X2, Hunter = 11049]}
  steps:
    - p1: [activate Zuckuss, "yes", "yes", "yes"]
  expect: {p1: {resources: 1, pool: 0}}
