- name: a blank buys a harmless side
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02134], pool: [A 1MD, "-"]}
  steps:
    - p1: use It
    - offers: [side 1Sh, side 1R, side -]
    - p1: side 1R
  expect:
    It: exhausted
    p1: {pool: [A 1R]}

- name: indirect damage is damage too
  source: Rules Reference, Showing and Reminder Text
  p1: {play: [It = 02134, A = character die 1RD 2MD 2ID 1Sh 1R -], pool: ["-", A 1R]}
  steps:
    - p1: use It
    - offers: [side 1Sh, side -]
