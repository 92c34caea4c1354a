### Model-translated, and not checked by native speakers.

## History

history-level = Уровень
history-wins = Победы
history-losses = Поражения
history-abandoned = Брошено
history-streak = Серия
history-win-rate = Доля побед
history-best-streak = Лучшая серия
history-best-time = Рекорд
history-average-time = Среднее время
history-best-rate = Лучший 3BV/с
history-best-without-flags = Рекорд без флагов
history-mistakes = Проиграно по ошибке
history-guesses = Проиграно наугад
history-no-figure = –
history-chart = Время побед
history-chart-win = Победа { $number }
history-chart-description = Время последних побед, начиная с давних: { $times }.
history-best-games = Лучшее время
history-latest-games = Последние игры
history-more = Показать ещё
history-repeat = Повторная игра: считается только первая на этом поле.
history-no-games = На этом уровне ещё нет игр.
history-details = Подробнее
history-won = Победа за { $time }
history-played-on = Доиграно до { $progress }
history-lost = Поражение на { $progress }
history-left = Брошено на { $progress }
history-under-way = Идёт, пройдено { $progress }
history-replay-game = Повтор { $time }
history-resume-game = Продолжить игру с { $progress }
history-lifetime = Это хранится до закрытия страницы. Чтобы сохранить, включите в опциях «Помнить на этом устройстве».
history-reset = Сбросить этот уровень
history-reset-title = Сбросить «{ $level }»?
history-reset-warning = Игры, рекорды и повторы этого уровня удалятся с устройства. Ежедневные игры останутся в списке вместе с серией. Импорт прежнего экспорта вернёт игры.
history-reset-answer = Сбросить
history-is-reset = История уровня «{ $level }» сброшена.

## Remember on this device

remember = Помнить на этом устройстве
remember-about = Хранит ваши опции, историю и игру в этом браузере.
remember-works-offline = Страница работает без сети.
remember-on = Это устройство теперь помнит ваши игры.
forget-title = Больше не помнить?
forget-warning = С этого устройства будут удалены ваши рекорды, история, сохранённые игры и копия для работы без сети. Чтобы сохранить их, отмените и сначала нажмите «Экспорт».
forget-answer = Удалить и выключить
forgotten = Всё, что игра хранила на устройстве, удалено.
forgotten-elsewhere = Опция «Помнить на этом устройстве» выключена: её данные удалены в другом месте.
storage-refused = Запомнить ничего нельзя: хранилище браузера заблокировано или заполнено.
storage-not-saved = Не сохранено: хранилище браузера заблокировано или заполнено. Можно играть дальше, а «Экспорт» в опциях сохранит ваши игры.
storage-newer = Не сохранено: история на этом устройстве из более новой версии. Можно играть дальше, а «Экспорт» в опциях сохранит эти игры.
storage-damaged-records = { $records ->
    [one] { $records } сохранённая запись повреждена и отложена.
    [few] { $records } сохранённые записи повреждены и отложены.
   *[many] { $records } сохранённых записей повреждены и отложены.
} Остальная история цела.
storage-no-offline-copy = Страница пока не будет работать без сети: для её копии нужны https, соединение и свободное место.
stored-settings-unreadable = Сохранённые опции не читаются.
stored-history-unreadable = Сохранённая история первой версии не читается и оставлена как есть.
stored-game-unreadable = Сохранённая игра первой версии не читается и оставлена как есть.

## Export and import

export = Экспорт
import = Импорт
exported = Начато скачивание { $file }.
exported-in-part = Начато скачивание { $file }. В файле нет того, что не прочитано с этого устройства.
imported = Импортировано.
import-added = { $games ->
    [one] Добавлена { $games } игра.
    [few] Добавлены { $games } игры.
   *[many] Добавлено { $games } игр.
}
import-updated = { $games ->
    [one] Обновлена { $games } игра.
    [few] Обновлены { $games } игры.
   *[many] Обновлено { $games } игр.
}
import-old-counts = Взят счёт { $games ->
    [one] { $games } игры
    [few] { $games } игр
   *[many] { $games } игр
} из первой версии.
import-old-counts-left = Счётчики из первой версии нельзя сложить, поэтому остаются прежние. Рекорды сохранены из обоих.
import-progress = Импорт: { $percent } %…
import-storing = Игры сохраняются…
import-not-stored = Хранилище браузера заблокировано, или в нём не хватает места.
storage-warning = Не сохраняется на устройстве
import-settings = Применены опции из файла, кроме тех, что вы изменили здесь.
import-damaged = { $records ->
    [one] Пропущена { $records } повреждённая запись.
    [few] Пропущены { $records } повреждённые записи.
   *[many] Пропущено { $records } повреждённых записей.
}
import-nothing-new = Всё это здесь уже было.
import-refused = Ничего не импортировано.
not-remembered = Это хранится до закрытия страницы, если не включить «Помнить на этом устройстве».
data-not-opened = Файл не удалось открыть.
data-too-large = Файл слишком большой, больше { $megabytes } МБ.
data-foreign = Данные не из этой игры, или их начало повреждено.
data-not-text = Файл не является текстом в UTF-8. Если его сохранил редактор, сохраните его заново в UTF-8.
data-newer = Данные из более новой версии (формат { $version }).
data-cut-short = Данные повреждены: они обрезаны.
data-changed = Данные повреждены: их обрезали или изменили.
data-line = Данные повреждены: строка { $line } невозможна.
