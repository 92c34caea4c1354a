keys-key = Клавиша
keys-action = На поле
keys-arrows-name = Стрелки
keys-arrows = На одну клетку
keys-row-ends-name = Home, End
keys-row-ends = Края строки; с Ctrl — углы
keys-column-ends = Края столбца
keys-open = Открыть или сделать аккорд на числе
keys-flag = Поставить или снять флаг; на числе — отметить соседей, если все они мины
keys-next-move = Ближайшее число, у которого есть ход
keys-next-number = Следующее или предыдущее нерешённое число
keys-around = Прочитать, что вокруг, или клетки 5×5
keys-row = Прочитать строку
keys-status = Прочитать состояние
keys-hint = Совет, а при повторе — ход
keys-explain = Объяснить мины, на которые опирается совет
keys-odds = Риски, после совета угадать и в разборе
keys-lesson = Урок показанного шаблона или список уроков; Escape закрывает
keys-step-name = Запятая, точка
keys-step = В разборе шаг назад или вперёд; Escape закрывает
keys-pause = Пауза или продолжение, в том числе повтора
keys-list = Список клавиш, в любом месте страницы
keys-new-game = Новая игра, в любом месте страницы
key-name = { $key ->
    [Enter] Enter
    [Space] Пробел
    [ArrowUp] Стрелка вверх
    [ArrowDown] Стрелка вниз
    [ArrowLeft] Стрелка влево
    [ArrowRight] Стрелка вправо
    [Home] Home
    [End] End
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $key }
}
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }
keys-up = Вверх
keys-down = Вниз
keys-left = Влево
keys-right = Вправо
keys-row-start = Начало строки
keys-row-end = Конец строки
keys-column-top = Верх столбца
keys-column-foot = Низ столбца
keys-open-too = Вторая клавиша, чтобы открыть
keys-number-after = Следующее нерешённое число
keys-number-before = Предыдущее нерешённое число
keys-neighbours = Прочитать, что вокруг
keys-area = Прочитать клетки 5×5
keys-step-back = В разборе шаг назад
keys-step-forward = В разборе шаг вперёд
