lessons_lib = static_library(
  'affray-lessons',
  files(
    'catalog.c',
    'goal.c',
    'legality-question.c',
    'lesson-markers.c',
    'lesson-messages.c',
    'link-question.c',
    'practice.c',
    'puzzle.c',
    'question.c',
    'rulebook.c',
    'lesson-runner-answers.c',
    'lesson-runner-steps.c',
    'lesson-runner.c',
    'sandbox.c',
    'why.c',
  ),
  dependencies: [storage_dep, scene_dep],
)

lesson_battles_lib = static_library(
  'affray-lesson-battles',
  gnome.compile_resources('lesson-resources', 'lessons.gresource.xml', c_name: 'affray_lessons'),
  dependencies: gio_dep,
)

lessons_dep = declare_dependency(
  link_with: lessons_lib,
  link_whole: lesson_battles_lib,
  dependencies: [storage_dep, scene_dep],
)
