### Model-translated, and not checked by native speakers.

language-name = Русский
title = Сапёр
stopped = Игра остановилась из-за внутренней ошибки. Перезагрузите страницу, чтобы продолжить.
level = Уровень
custom = Свой
no-guessing = Без угадывания
daily = День
settings = Опции
menu = Меню
new-game = Новая игра
mines-left = Осталось мин
clock = Секунды
clock-hidden = –
minefield = Минное поле
key-help = Стрелки перемещают, Enter открывает, F ставит флаг, N ведёт к следующему числу, а ? показывает все клавиши.
touch-reader = Пользуетесь сенсорным чтением с экрана? Спрашивать перед открытием
touch-reader-on = Теперь каждая клетка спрашивает, что сделать, и называет своё место. Это выключается в опциях.
tap-to-flag = Флаги
switch-on = Да
switch-off = Нет
hint = Совет
pause = Пауза
paused-title = Пауза
resume = Дальше
fit = Вписать
messages = Сообщения

## Offers beside a message

offer-move = Показать ход
offer-explain-mines = Объяснить мины
offer-next-mine = Следующая мина
offer-odds = Показать риски
offer-hide-odds = Скрыть риски
offer-ordinary = Играть на обычном поле
offer-awaited-board = Перейти к этому полю
offer-retry = Повторить
offer-remember = Хранить на этом устройстве
offer-reload = Загрузить новую версию
new-release = Вышла новая версия, и недостающие части загрузятся только после обновления страницы. Сначала можно доиграть.

## The quiet controls

more-controls = Другие действия
copy-link = Копировать ссылку
copy-link-does = Поделиться полем
copy-result = Копировать итог
copy-result-does = Поделиться успехами
clear = Сначала
clear-does = С теми же минами
last-game = Прошлая игра
last-game-does = Вернуть на поле
sample = Пример
sample-does = Уже начатая игра
code-field = Код или ссылка
code-field-placeholder = Вставьте код или ссылку
load = Открыть
text-to-copy = Текст для копирования
best-time = Рекорд:
no-best-time = нет
code = Код:

## Dialogs

close = Закрыть
cancel = Отмена
keys = Клавиши
ask-title = { $face }, { $place }
ask-open = Открыть
ask-flag = Поставить флаг
ask-remove-flag = Снять флаг
ask-chord = Аккорд
ask-flag-around = Отметить его мины
ask-next-move = Следующий ход
ask-around = Вокруг
ask-next-number = Следующее число
ask-status = Состояние
custom-title = Своё поле
custom-width = Ширина
custom-height = Высота
custom-mines = Мины
custom-range = От { $least } до { $most }
custom-bad-width = Ширина должна быть целым числом от { $least } до { $most }.
custom-bad-height = Высота должна быть целым числом от { $least } до { $most }.
custom-bad-mines = Число мин должно быть целым, от { $least } до { $most }.
custom-density = Плотность: { $density } %
custom-no-density = Плотность: –
custom-guesses-likely = При такой плотности, скорее всего, придётся угадывать.

## Settings

settings-look = Вид
settings-clock = Таймер
settings-touch = Касания и чтение с экрана
settings-quick = Быстрая игра
settings-data = Ваши данные
language = Язык
language-of-browser = Как в браузере
language-about = Все языки, кроме английского, переведены моделью и не проверены носителями.
language-failed = Язык «{ $language }» не загрузился, поэтому игра продолжается на английском. Проверьте соединение.
theme = Тема
theme-system = Системная
theme-light = Светлая
theme-dark = Тёмная
theme-classic = Классика
cell-size = Размер клетки
cell-size-auto = Автоматический размер
pixels = { $pixels } пикс.
hold-time = Долгое нажатие
milliseconds = { $millis } мс
precise-clock = Точный таймер
hide-clock = Скрыть таймер
ask-before-opening = Спрашивать перед открытием
coordinates = Координаты в названиях клеток
brief-speech = Краткая речь
sound = Звук
flag-from-number = Флаги с числа
dim-finished = Приглушать решённые числа
question-marks = Знаки вопроса
chord-with-both-buttons = Аккорд только двумя кнопками
keys-at-pointer = Клавиши под указателем
actions-on-left = Действия слева на телефоне
theme-about = Системная тема следует светлому или тёмному режиму устройства.
cell-size-about = Автоматический размер подбирается под экран.
precise-clock-about = Показывает сотые доли секунды.
hide-clock-about = Показывает время только после игры.
hold-time-about = Сколько держать палец для долгого нажатия.
ask-before-opening-about = При нажатии на клетку игра спрашивает, что с ней сделать.
coordinates-about = Экранный диктор называет строку и столбец каждой клетки.
brief-speech-about = Экранный диктор короче отвечает на каждый ход.
sound-about = Короткие сигналы для ходов, чисел и конца игры.
flag-from-number-about = Нажатие на число ставит флаги вокруг, если там точно одни мины.
dim-finished-about = Приглушает числа, у которых не осталось закрытых соседей.
question-marks-about = Повторная пометка превращает флаг в знак вопроса.
chord-with-both-buttons-about = Левый щелчок по числу ничего вокруг не открывает.
keys-at-pointer-about = Пробел открывает клетку под мышью, а F ставит флаг.
actions-on-left-about = Переносит кнопки под большой палец левой руки.
