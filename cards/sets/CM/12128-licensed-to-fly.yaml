- name: anyone can fly
  p1: {play: [A = character, Licence = 12128 (on A), Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [activate A, "yes"]
  expect: {A: pilot, Ship: piloted exhausted}
