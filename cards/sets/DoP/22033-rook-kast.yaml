- name: she brings a commando die
  luck: [2RD]
  p1: {play: [Rook Kast]}
  p2: {play: [Lord = character sith]}
  steps:
    - p1: activate Rook Kast
  expect:
    Rook Kast: not Guardian
    p1: {pool: [Mandalorian Super Commando 2RD]}

- name: elite, she brings Maul's too
  luck: [2RD, 3MD]
  p1: {play: [Rook Kast (elite)]}
  steps:
    - p1: activate Rook Kast
  expect:
    p1: {pool: [Mandalorian Super Commando 2RD, Maul 3MD]}

- name: she guards your Sith
  p1: {play: [Rook Kast, Lord = character sith]}
  steps:
    - p1: activate Lord
  expect:
    Rook Kast: Guardian
