### Model-translated, and not checked by native speakers.

language-name = Русский
title = Сапёр
stopped = Игра остановилась из-за внутренней ошибки. Перезагрузите страницу, чтобы продолжить.
level = Уровень
custom = Свой
no-guessing = Без угадывания
daily = Игра дня
race-a-friend = Вызвать друга
settings = Опции
menu = Меню
more = Ещё
may-need-guess = На этом поле может понадобиться угадывать.
last-game-kept = «Прошлая игра» вернёт оставленную партию.
new-game = Новая игра
mines-left = Осталось мин
clock = Секунды
clock-hidden = –
minefield = Минное поле
key-help = { KEY("Enter") } открывает, { KEY("F") } ставит флаг, { KEY("M") } ведёт к следующему ходу, { KEY("N") } к следующему числу, а { KEY("?") } показывает все клавиши.
key-help-arrows = Стрелки перемещают.
key-help-moved = { $keys } ведут вверх, влево, вниз и вправо.
skip-to-board = Перейти к полю
touch-reader = Пользуетесь сенсорным чтением с экрана? Спрашивать перед открытием
touch-reader-on = Теперь каждая клетка спрашивает, что сделать, и называет своё место. Это выключается в опциях.
tap-to-flag = Ставить флаги
switch-on = Вкл
switch-off = Выкл
hint = Совет
pause = Пауза
paused-title = Пауза
resume = Дальше
fit = Вписать
strict = Строгий режим
messages = Сообщения

## Offers beside a message

offer-move = Показать ход
offer-explain-mines = Объяснить мины
offer-next-mine = Следующая мина
offer-odds = Показать риски
offer-hide-odds = Скрыть риски
offer-ordinary = Играть на обычном поле
offer-any-grade = Играть с любой сложностью
offer-awaited-board = Перейти к этому полю
offer-retry = Повторить
offer-basics = Впервые здесь?
offer-reload = Загрузить новую версию
new-release = Вышла новая версия, и недостающие части загрузятся только после обновления страницы. Сначала можно доиграть.
later-awaited = Секунду: эта часть страницы ещё загружается.
waiting = Ваша игра загружается…
working = Секунду…
waiting-for-later-part = Ваша игра ждёт загрузки остальной части страницы. Проверьте соединение или начните новую игру.
waiting-for-database = Хранилище браузера не отвечает, поэтому игра ещё не вернулась. Можно подождать или начать новую.
later-failed = Меню и сохранение не загрузились. Играйте дальше, страница повторит попытку.

## The quiet controls

copy-link = Копировать ссылку
played-already = Уже играли?
share = Отправить
copy-result = Копировать итог
clear = Сначала
clear-does = С теми же минами
last-game = Прошлая игра
last-game-does = Вернуть на поле
sample = Пример
sample-does = Уже начатая игра
code-field = Код или ссылка
code-field-placeholder = Вставьте код или ссылку
load = Открыть
best-time = Рекорд:
code = Код:
language-failed = Не удалось загрузить язык «{ $language }». Проверьте соединение: страница продолжает попытки.
history = История
