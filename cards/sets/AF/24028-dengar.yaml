- name: a blank on his die deals one
  luck: ["-"]
  p1: {play: [Dengar]}
  steps:
    - p1: [activate Dengar, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a blank on an upgrade does not
  luck: [Dengar 2MD]
  p1: {play: [Dengar, Gun = upgrade die - - - - - - (on Dengar)]}
  steps:
    - p1: activate Dengar
  expect: {next: p2}

- name: elite, he asks for a resource
  setup: true
  luck: [2MD, 2MD]
  p1: {play: [Dengar (elite), Ally = character]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, yes]
  expect: {Dengar: not defeated, p1: {resources: 1}}

- name: unpaid, he is defeated
  setup: true
  luck: [2MD, 2MD]
  p1: {play: [Dengar (elite), Ally = character]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, no]
  expect: {Dengar: defeated, p1: {resources: 2}}
