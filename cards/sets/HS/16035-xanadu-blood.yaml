- name: its owner flies it
  p1: {play: [Cad = 16025, Xanadu Blood]}
  steps:
    - p1: [activate Cad, "yes"]
  expect: {Xanadu Blood: piloted exhausted}

- name: its die shifts an upgrade within a team
  p1: {play: [Xanadu Blood], pool: [Xanadu Blood 1R]}
  p2: {play: [A = character, B = character, Gun = upgrade (on A)]}
  steps:
    - p1: use Xanadu Blood
  expect: {Gun: on B, p1: {pool: 0}}
