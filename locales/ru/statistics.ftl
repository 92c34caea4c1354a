### Model-translated, and not checked by native speakers.

## A game's figures

figure-zini = ZiNi
figure-zini-meaning = Столько кликов нужно жадному поиску для этого поля, с флагами и аккордами.
figure-throughput = Отдача
figure-throughput-meaning = Решённые 3BV на полезный клик, который открыл безопасную клетку или отметил мину.
figure-correctness = Точность
figure-correctness-meaning = Доля полезных кликов среди всех.
figure-rqp = RQP
figure-rqp-meaning = Время, делённое на 3BV/с. Чем меньше, тем лучше.
figure-stnb = STNB
figure-stnb-meaning = Скорость с учётом 3BV поля, в одной шкале для трёх уровней. Чем больше, тем лучше.
figure-clicks = Кликов в секунду
figure-clicks-meaning = Считается каждый клик, полезный или нет.
figure-path = Длина пути
figure-path-meaning = Путь мыши по полю в пикселях, по 16 на клетку.
figure-openings = Проёмы
figure-openings-meaning = Области пустых клеток, каждую открывает один клик.
figure-islands = Острова
figure-islands-meaning = Группы чисел, которые не открывает ни один проём.
figures-awaited = Считаем остальное…
figures-failed = Часть показателей не загрузилась. Проверьте соединение и откройте это снова.

## History's figures and list

history-mean = Среднее за последние { $wins }
history-untimed = Во времени не учтены победы, которые не идут в рекорд, например на полях по ссылке.
history-best-by-bbbv = Рекорд для каждого 3BV
history-bbbv = 3BV { $bbbv }
history-efficiency = КПД { $percent }
list-title = Игры
list-order = Сортировка
list-date = Дата
list-time = Время
list-reversed = Обратно
list-outcome = Исход
list-any = Все
list-won = Победа
list-lost = Поражение
list-unfinished = Не окончена
list-without-flags = Без флагов
list-count = Игр в списке: { $games }.
list-save = Сохранить в CSV
list-saved = Начато скачивание { $file }.

## The list as a file

list-date-in-utc = Дата (UTC)
list-seconds = Время (с)
list-efficiency-in-percent = КПД (%)
list-clicks = Клики
list-board = Поле
list-note = Примечание
list-yes = Да
list-no = Нет

## Where the time goes

waits-title = Куда уходит время
waits-too-few = Пока мало игр. Нужно побед без совета на этом уровне: { $needed }, у вас: { $wins }.
waits-awaited = Разбираем ваши последние победы…
waits-failed = Решатель не загрузился. Проверьте соединение и откройте историю снова.
waits-about = Пауза перед ходом за последние { $wins } побед.
waits-need = Что требовал ход
waits-median = Медиана паузы
waits-moves = Ходы
waits-costliest = Больше всего теряется против обычного темпа: { $need }.
waits-practise = Тренировать: { $lesson }
need-one-number = Одно число
need-other-pair = Другая пара
need-deep-step = Глубокий шаг
need-guess = Догадка
