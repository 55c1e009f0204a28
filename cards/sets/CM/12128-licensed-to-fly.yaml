- name: anyone can fly
  p1: {play: [A = character, Licence = 12128 (on A), Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [activate A, "yes"]
  expect: {A: pilot, Ship: piloted exhausted}

- name: a character that has lost its abilities is still a pilot
  p1: {play: [A = character, It = 12128 (on A), B = character]}
  p2: {play: [Foe = character, 09005 (on A)]}
  steps:
    - p1: pass
  expect: {A: pilot, B: not pilot}
