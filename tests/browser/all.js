'use strict';
require('./page_test.js');
require('./report_test.js');
